#include "ui/widgets/flat_style.h"

#include "ui/widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace tickscope::ui {
namespace {

bool isHovered(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

QColor outlineOf(const QStyleOption& option, const Theme& theme) {
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        return theme.accent;
    }
    return isHovered(option) ? mixed(theme.border, theme.text, 0.25F) : theme.border;
}

/// Centred as one, with a gap between them.
void paintIconAndText(QPainter& painter, const QStyleOptionToolButton& button) {
    const int textOffset = button.iconSize.width() + 6;
    const int margin = (button.rect.width() - textOffset - button.fontMetrics.horizontalAdvance(button.text)) / 2;
    const QRect rect = button.rect.adjusted(margin, 0, 0, 0);
    const int iconTop = rect.top() + (rect.height() - button.iconSize.height()) / 2;
    button.icon.paint(&painter, QRect({rect.left(), iconTop}, button.iconSize), Qt::AlignCenter,
                      button.state.testFlag(QStyle::State_Enabled) ? QIcon::Normal : QIcon::Disabled);
    painter.setPen(button.palette.color(QPalette::ButtonText));
    painter.drawText(rect.adjusted(textOffset, 0, 0, 0), Qt::AlignVCenter | Qt::TextHideMnemonic, button.text);
}

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        switch (metric) {
        case PM_ScrollBarExtent:
            return 10;
        case PM_DockWidgetSeparatorExtent:
        case PM_SplitterWidth:
        case PM_ToolBarItemSpacing:
            return 1;
        case PM_TabBarTabShiftVertical:
            return 0;
        case PM_TabBarTabHSpace:
            return 16;
        case PM_ToolBarSeparatorExtent:
            return 13;
        case PM_MenuHMargin:
        case PM_MenuVMargin:
            return 4;
        case PM_MessageBoxIconSize:
            return 28;
        case PM_ToolBarIconSize:
            return 16;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        switch (hint) {
        case SH_ComboBox_Popup:
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
        case SH_UnderlineShortcut:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        switch (icon) {
        case SP_MessageBoxWarning:
        case SP_MessageBoxCritical:
            return lineIcon("warning");
        case SP_MessageBoxInformation:
        case SP_MessageBoxQuestion:
            return lineIcon("info");
        default:
            return QProxyStyle::standardIcon(icon, option, widget);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        switch (type) {
        case CT_ToolButton:
            return size + QSize(4, 4);
        case CT_ComboBox:
            return {size.width() + 8, 26};
        case CT_MenuItem:
            return size + QSize(12, 3);
        default:
            return size;
        }
    }

    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override {
        const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
        return control == CC_ComboBox && part == SC_ComboBoxEditField ? rect.adjusted(4, 0, 0, 0) : rect;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const Theme& theme = Theme::of(option->palette);
        const QRect& rect = option->rect;
        switch (element) {
        case PE_PanelButtonTool:
            if (option->state.testAnyFlags(State_On | State_Sunken)) {
                paintPlate(*painter, rect, theme.accentFill, Qt::transparent);
            } else if (isHovered(*option)) {
                paintPlate(*painter, rect, withAlpha(theme.text, 0.09F), Qt::transparent);
            }
            break;
        case PE_PanelButtonCommand:
            paintPlate(*painter, rect,
                       option->state.testAnyFlags(State_On | State_Sunken) ? theme.accentFill : theme.surface,
                       outlineOf(*option, theme));
            break;
        case PE_PanelLineEdit:
            if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
                frame && frame->lineWidth > 0) {
                paintPlate(*painter, rect, theme.surface, outlineOf(*option, theme));
            } else {
                QProxyStyle::drawPrimitive(element, option, painter, widget);
            }
            break;
        case PE_PanelMenu:
            painter->fillRect(rect, mixed(theme.border, theme.text, 0.1F));
            painter->fillRect(rect.adjusted(1, 1, -1, -1), theme.isDark ? theme.window : theme.surface);
            break;
        case PE_IndicatorCheckBox:
            if (option->state.testFlag(State_On)) {
                paintPlate(*painter, rect, theme.accent, theme.accent, 3);
                paintLineIcon(*painter, rect, "check", theme.surface);
            } else {
                paintPlate(*painter, rect, theme.surface, mixed(theme.border, theme.text, 0.3F), 3);
            }
            break;
        case PE_FrameTabBarBase:
            break;
        case PE_IndicatorDockWidgetResizeHandle:
            painter->fillRect(rect, theme.border);
            break;
        case PE_IndicatorToolBarSeparator:
            painter->fillRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10, theme.border);
            break;
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        const Theme& theme = Theme::of(option->palette);
        const QRect& rect = option->rect;
        switch (element) {
        case CE_ToolBar:
            painter->fillRect(rect, theme.window);
            painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.border);
            break;
        case CE_ToolButtonLabel:
            if (const auto& button = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
                button.toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
                paintIconAndText(*painter, button);
            } else {
                QProxyStyle::drawControl(element, option, painter, widget);
            }
            break;
        case CE_MenuItem:
            if (qstyleoption_cast<const QStyleOptionMenuItem*>(option)->menuItemType ==
                QStyleOptionMenuItem::Separator) {
                painter->fillRect(rect.left() + 8, rect.center().y(), rect.width() - 16, 1, theme.border);
            } else {
                QProxyStyle::drawControl(element, option, painter, widget);
            }
            break;
        case CE_TabBarTabShape:
            if (option->state.testFlag(State_Selected)) {
                painter->fillRect(rect, theme.surface);
                painter->fillRect(rect.left(), rect.bottom() - 1, rect.width(), 2, theme.accent);
            } else if (isHovered(*option)) {
                painter->fillRect(rect, withAlpha(theme.text, 0.09F));
            }
            break;
        case CE_Splitter:
            painter->fillRect(rect, theme.border);
            break;
        case CE_MenuBarEmptyArea:
            painter->fillRect(rect, theme.window);
            break;
        case CE_MenuBarItem:
            painter->fillRect(rect, theme.window);
            if (option->state.testFlag(State_Selected)) {
                paintPlate(*painter, rect.adjusted(0, 1, 0, -1), withAlpha(theme.text, 0.09F), Qt::transparent);
            }
            painter->setPen(theme.text);
            painter->drawText(rect, Qt::AlignCenter | Qt::TextHideMnemonic,
                              qstyleoption_cast<const QStyleOptionMenuItem*>(option)->text);
            break;
        default:
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        const Theme& theme = Theme::of(option->palette);
        if (control == CC_ScrollBar) {
            painter->fillRect(option->rect, theme.surface);
            paintPlate(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                       withAlpha(theme.mutedText, isHovered(*option) ? 0.75F : 0.4F), Qt::transparent, 3);
        } else if (control == CC_ComboBox) {
            paintPlate(*painter, option->rect, theme.surface, outlineOf(*option, theme));
            paintLineIcon(*painter, QRectF(option->rect.right() - 18, option->rect.center().y() - 5, 12, 12), "down",
                          theme.mutedText);
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }
};

} // namespace

void applyFlatTheme(const Theme& theme) {
    applyTheme(theme);
    QApplication::setStyle(new FlatStyle);
    // A new style brings back the system's own fonts for menus, tool tips and message boxes.
    QApplication::setFont(uiFont());
}

void paintPlate(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline, qreal radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

} // namespace tickscope::ui
