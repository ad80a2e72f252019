#include "ui/plots/plot_export.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "ui/plots/plot.h"
#include "ui/widgets/save_file.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace semblance {
namespace {

/// The plots of a widget, and the part of it that they cover.
class Figure {
public:
    explicit Figure(QWidget* holder) : m_holder(holder), m_plots(holder->findChildren<Plot*>()) {
        m_plots.removeIf([holder](const Plot* plot) { return !plot->isVisibleTo(holder); });
        if (auto* plot = qobject_cast<Plot*>(holder)) {
            m_plots << plot;
        }
        for (const Plot* plot : m_plots) {
            m_area |= QRect(plot->mapTo(holder, QPoint()), plot->size());
        }
    }

    QSize size() const { return m_area.size(); }

    void drawOn(QPaintDevice& device) const {
        QPainter painter(&device);
        painter.fillRect(QRect(QPoint(), size()), toneColor(Tone::Surface));
        for (Plot* plot : m_plots) {
            painter.save();
            painter.translate(plot->mapTo(m_holder, QPoint()) - m_area.topLeft());
            plot->drawOn(painter);
            painter.restore();
        }
    }

    QImage image() const {
        constexpr int sharpness = 2;
        QImage image(size() * sharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        drawOn(image);
        return image;
    }

private:
    QWidget* m_holder;
    QList<Plot*> m_plots;
    QRect m_area;
};

} // namespace

void savePlots(QWidget* holder, const QString& path) {
    const Figure figure(holder);
    const QString format = QFileInfo(path).suffix().toLower();
    const int dotsPerInch = holder->logicalDpiX();
    if (format != "png" && format != "svg" && format != "pdf") {
        throw Error(Tr::tr("%1 cannot be saved: its name must end in .png, .svg or .pdf.").arg(path));
    }
    saveConfidential(path, [&](QIODevice& file) {
        if (format == "svg") {
            QSvgGenerator svg;
            svg.setOutputDevice(&file);
            svg.setResolution(dotsPerInch);
            svg.setSize(figure.size());
            svg.setViewBox(QRect(QPoint(), figure.size()));
            figure.drawOn(svg);
        } else if (format == "pdf") {
            QPdfWriter pdf(&file);
            pdf.setResolution(dotsPerInch);
            pdf.setPageSize(
                QPageSize(QSizeF(figure.size()) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
            pdf.setPageMargins({});
            figure.drawOn(pdf);
        } else if (!figure.image().save(&file, "PNG")) {
            throw Error(Tr::tr("%1 cannot be saved: %2.").arg(path, file.errorString()));
        }
    });
}

void askToSavePlots(QWidget* holder, const QString& name) {
    const QString path = askWhereToSave(
        holder, name.isEmpty() ? Tr::tr("plot") : name,
        {Tr::tr("PNG image (*.png)"), Tr::tr("SVG drawing (*.svg)"), Tr::tr("PDF document (*.pdf)")});
    try {
        if (!path.isEmpty()) {
            savePlots(holder, path);
        }
    } catch (const Error& error) {
        showSaveError(holder, error.message());
    }
}

void copyPlots(QWidget* holder) {
    QGuiApplication::clipboard()->setImage(Figure(holder).image());
}

} // namespace semblance
